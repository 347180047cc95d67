# shellcheck shell=bash
# Runs ./tandian bench, which sources this from the root of the checkout. The manual is docs/performance.md.

bench_usage() {
  cat <<'END'
Usage: ./tandian bench [OPTIONS]

  --quick               A fifth of the data and one short round, to see that everything runs
  --scale N             N times the data, compared with a saved run at scale 1
  --baseline FOLDER     That run; otherwise the newest that has the row
  --graph FILE          Follows from a CSV file, each row two user ids who follow each other
  --shops FILE          Shops from a CSV or GeoJSON file
  --only ROW,ROW        Of publish, fanout, feed2, feed10, hot, nearby, post, foryou, trending,
                        shopsearch, namesearch, postsearch, likes, mix
  --rounds N            Default 3
  --seconds N           Of one turn; default 4
  --warm-up N           The least seconds for each row and system; default 20
  --hold                Keep the stack up afterwards, to profile it and measure again

  --peer URL            Also measure the course app that runs there. Its stores are overwritten
  --peer-mysql HOST:PORT/DATABASE
  --peer-user NAME      Default root
  --peer-redis HOST:PORT[/NUMBER]
  --peer-pids APP,MYSQL,REDIS
                        Process ids, to report its memory and CPU time

The peer's passwords come from COURSE_MYSQL_PASSWORD and COURSE_REDIS_PASSWORD. The manual is docs/performance.md.
END
}

find_wrk() {
  PATH=$TOOLS/wrk/bin:$PATH find_program wrk
}

has_wrk() {
  find_wrk >/dev/null
}

# Each run has a folder named after its process.
remove_ended_runs() {
  local folder
  for folder in "$1"/*; do
    kill -0 "${folder##*/}" 2>/dev/null || rm -rf "$folder"
  done
}

# Prints the harness's classpath with copies of the checkout's own jars, which a rebuild during --hold cannot disturb.
private_classpath() {
  local folder=$1 built=$PWD/e2e/bench/target entries entry classpath=
  IFS=: read -r -a entries <<<"$built/bench.jar:$(cat "$built/classpath.txt")"
  for entry in "${entries[@]}"; do
    if [[ $entry == */target/*.jar ]]; then
      cp "$entry" "$folder" || return
      entry=$folder/${entry##*/}
    fi
    classpath=$classpath:$entry
  done
  echo "${classpath#:}"
}

# bench DIRECTORY_OF_THE_USER [OPTIONS]
bench() {
  local root=$PWD scratch=$PWD/e2e/bench/target/runs/$$ classpath
  if [[ " ${*:2} " == *' --help '* ]]; then
    bench_usage
    return
  fi
  require_tools
  has_wrk || install_tool wrk 'the load generator wrk' wrk wrk wrk
  build_if_changed
  remove_ended_runs "${scratch%/*}"
  mkdir -p "$scratch"
  classpath=$(private_classpath "$scratch")
  # The stack's home is made under target in the working directory.
  cd e2e/bench || exit
  exec java -Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    "-Dtandian.invoked.from=$1" "-Dtandian.results=$TANDIAN_HOME/bench" "-Dtandian.scratch=$scratch" \
    "-Dtandian.wrk=$(find_wrk)" "-Dtandian.importer=$root/deploy/course-import/target" \
    -cp "$classpath" io.tandian.e2e.bench.Bench "${@:2}"
}
