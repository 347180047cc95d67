# shellcheck shell=bash
# Packs a built checkout into an archive. Sourced by ./tandian.
# The archive keeps the checkout's layout, so that the script and the launcher find everything where they always do.

release_version() {
  sed -n 's|^  <version>\(.*\)</version>$|\1|p' pom.xml
}

# Prints the archive's path.
pack_release() {
  local name stage file
  name=tandian-$(release_version)
  stage=target/release/$name
  [[ -f gateway/target/classes/web/index.html ]] || fail "the gateway was built without the web client."
  say "Packing $name."
  rm -rf target/release
  mkdir -p "$stage/lib"
  release_version >"$stage/VERSION"
  for file in tandian LICENSE README*.md CONTRIBUTING.md docs deploy/*.sh deploy/{k8s,monitoring,nginx} \
    gateway/target/gateway.jar ./*/target/*-service.jar deploy/{nacos,rocketmq}/target/*.jar deploy/{local,course-import}/target/classes; do
    stage_file "$file" "$stage"
  done
  # It needs the Compose file and the workflow, which are about the sources.
  rm "$stage/deploy/check.sh"
  for file in deploy/*/target/classpath.txt {gateway,*-service}/target/classpath.txt; do
    stage_libraries "$file" "$stage" | paste -s -d : - >"$stage/$file"
  done
  # Whoever unpacks it may not be the one who runs it.
  chmod -R a+rX "$stage"
  # Nearly all of it is jars, which are compressed already. Without the variable, macOS adds a ._ file for each file.
  COPYFILE_DISABLE=1 tar -c -f - -C target/release "$name" | gzip -1 >"$stage.tar.gz"
  mv "$stage.tar.gz" target/
  rm -rf target/release
  echo "$PWD/target/$name.tar.gz"
}

# stage_file PATH STAGE
stage_file() {
  mkdir -p "$2/$(dirname "$1")"
  cp -R "$1" "$2/$1"
}

# stage_libraries CLASSPATH_FILE STAGE: copies each library into lib/, and prints its new path.
stage_libraries() {
  local libraries library checksum copy
  IFS=: read -r -a libraries <<<"$(cat "$1")"
  for library in "${libraries[@]}"; do
    # Two groups may each have an artifact of the same name and version.
    checksum=$(cksum <"$library")
    copy=lib/${checksum%% *}-${library##*/}
    cp "$library" "$2/$copy"
    echo "$copy"
  done
}
