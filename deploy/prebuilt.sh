# shellcheck shell=bash
# Sourced last by the ./tandian of an unpacked release, which has nothing to build and so needs neither Maven nor Node.

# shellcheck disable=SC2154 # ./tandian sets it.
case $command in
  test | drill | bench | release) fail "$command needs the sources, and this is release $(cat VERSION)." ;;
esac

build_if_changed() { :; }
build_launcher_if_missing() { :; }
build_web_if_changed() { :; }
require_node() { :; }

has_java() {
  is_suitable_javac javac
}

require_java() {
  has_java || install_tool java 'a JDK from 17 to 25' openjdk=25 default-jdk-headless openjdk@21
}

list_tools() {
  printf '%-6s %s\n' java "$(command -v java)" mysql "$(find_program mysqld mariadbd)" redis "$(find_program redis-server)" \
    vips "$(find_program vips)"
}
