#!/usr/bin/env bash
# Starts the name server or the broker in the apache/rocketmq image, whose own scripts do not pass SIGTERM on.
set -euo pipefail

TOPICS=(tandian-blog-events tandian-social-events tandian-fanout-chunks tandian-views)
QUEUES=8

# A consumer of a missing topic can lose messages, so the topics exist from the broker's first moment.
create_topics() {
  local file=/data/store/config/topics.json topic entries=()
  [[ ! -e $file && ! -e $file.bak ]] || return 0
  for topic in "${TOPICS[@]}"; do
    entries+=("\"$topic\": {\"topicName\": \"$topic\", \"readQueueNums\": $QUEUES, \"writeQueueNums\": $QUEUES}")
  done
  mkdir -p "${file%/*}"
  (IFS=, && echo "{\"topicConfigTable\": {${entries[*]}}}") >"$file"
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
  broker)
    create_topics
    # So that an open port means that the topics have a route.
    until timeout 2 bash -c ': </dev/tcp/rocketmq-namesrv/9876' 2>/dev/null; do sleep 1; done
    run -Xmx512m org.apache.rocketmq.broker.BrokerStartup -c /config/broker.properties
    ;;
esac
