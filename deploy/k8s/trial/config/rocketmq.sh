#!/usr/bin/env bash
# Starts the name server or the broker in the apache/rocketmq image, whose own scripts do not pass SIGTERM on.
set -euo pipefail

TOPICS=(tandian-blog-events tandian-social-events tandian-fanout-chunks tandian-views)
QUEUES=8

# create_topics FILE: adds the topics that the broker's list lacks, and keeps all that it has.
# A consumer of a missing topic can lose messages, so the topics exist from the broker's first moment.
create_topics() {
  local file=$1 json='{"topicConfigTable": {}}' table='^(.*"topicConfigTable" *: *[{])[[:space:]]*(.*)$' topic entry
  if [[ -s $file ]]; then
    json=$(<"$file")
  elif [[ -s $file.bak ]]; then
    json=$(<"$file.bak")
  fi
  for topic in "${TOPICS[@]}"; do
    [[ $json != *"\"$topic\""* && $json =~ $table ]] || continue
    entry="\"$topic\": {\"topicName\": \"$topic\", \"readQueueNums\": $QUEUES, \"writeQueueNums\": $QUEUES}"
    [[ ${BASH_REMATCH[2]} == '}'* ]] || entry+=,
    json=${BASH_REMATCH[1]}$entry${BASH_REMATCH[2]}
  done
  mkdir -p "${file%/*}"
  echo "$json" >"$file.new"
  mv "$file.new" "$file"
}

run() {
  # Java 8 does not read this variable, and later versions need it.
  JDK_JAVA_OPTIONS=$(printf -- '--add-opens=java.base/%s=ALL-UNNAMED ' java.nio sun.nio.ch jdk.internal.ref jdk.internal.misc) \
    exec java -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError -cp "$ROCKETMQ_HOME/conf:$ROCKETMQ_HOME/lib/*" "$@"
}

case $1 in
  namesrv)
    run -Xmx192m org.apache.rocketmq.namesrv.NamesrvStartup
    ;;
  topics)
    create_topics "$2"
    ;;
  broker)
    create_topics /data/store/config/topics.json
    # So that an open port means that the topics have a route.
    until timeout 2 bash -c ': </dev/tcp/rocketmq-namesrv/9876' 2>/dev/null; do sleep 1; done
    run -Xmx512m org.apache.rocketmq.broker.BrokerStartup -c /config/broker.properties
    ;;
esac
