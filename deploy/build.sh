# shellcheck shell=bash
# Builds for ./tandian, which sources this from the root of the checkout.

LAUNCHER=deploy/local/target
BUILD_STAMP=$LAUNCHER/built-from

build_if_changed() {
  local sources
  sources=$(source_checksum)
  if [[ -f $BUILD_STAMP && $(cat "$BUILD_STAMP") == "$sources $(output_checksum)" ]]; then
    return
  fi
  say "Building. The first time, Maven downloads several hundred megabytes."
  build
  echo "$sources $(output_checksum)" >"$BUILD_STAMP"
}

# Sources that do not compile must not stand in the way of stopping the stack.
build_launcher_if_missing() {
  if [[ ! -f $LAUNCHER/classes/io/tandian/deploy/local/Launcher.class || ! -f $LAUNCHER/classpath.txt ]]; then
    require_java
    say "Building the launcher."
    build --file deploy/pom.xml
  fi
}

build() {
  local log=$TANDIAN_HOME/logs/build.log
  mkdir -p "$TANDIAN_HOME/logs"
  if ! mvn --batch-mode -Dmaven.test.skip=true "$@" package 2>&1 | tee "$log" | show_modules >&2; then
    fail "the build failed. The end of $log:"$'\n'"$(tail -n 40 "$log")"
  fi
}

# test_module MODULE [MAVEN ARGUMENTS]: builds the modules that it needs, and runs none of their tests.
test_module() {
  local module=${1%/}
  # Failsafe would take an earlier run's result for that of a module whose tests it now skips.
  find . -name node_modules -prune -o -name failsafe-summary.xml -exec rm {} +
  mvn --batch-mode --threads 2 --projects "$module" --also-make \
    "-Dtest=$(tests_of "$module" Test)" -Dsurefire.failIfNoSpecifiedTests=false \
    "-Dit.test=$(tests_of "$module" IT)" -Dfailsafe.failIfNoSpecifiedTests=false verify "${@:2}"
}

# The list starts with a name that matches nothing, because an empty one would mean every test.
tests_of() {
  printf None
  find "$1/src/test/java" -name "*$2.java" 2>/dev/null | sed 's|.*/src/test/java/|,|' | tr -d '\n'
}

show_modules() {
  local line pattern='^\[INFO\] Building ([^ :]+) .*(\[[0-9]+/[0-9]+\])$'
  while IFS= read -r line; do
    if [[ $line =~ $pattern ]]; then
      echo "  ${BASH_REMATCH[2]} ${BASH_REMATCH[1]}"
    fi
  done
}

source_checksum() {
  find . \( -name target -o -name node_modules -o -name '.?*' \) -prune -o \
    -type f \( -name pom.xml -o -path '*/src/main/*' -o -path './web/dist/*' \) -exec cksum {} + | sort | cksum
}

# Notices a jar that was deleted, or built from other sources, behind this script's back.
output_checksum() {
  { cksum ./*/target/{common,gateway,*-service}.jar ./*/target/classpath.txt deploy/*/target/classpath.txt 2>/dev/null || true; } | cksum
}
