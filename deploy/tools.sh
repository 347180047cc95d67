# shellcheck shell=bash
# Finds or installs the programs that do not come through Maven. Sourced by ./tandian.
# Tools.java looks for MySQL, Redis and libvips in the same order.

TOOLS=$TANDIAN_HOME/tools

use_installed_java() {
  if [[ -x $TOOLS/java/lib/jvm/bin/javac ]]; then
    export JAVA_HOME=$TOOLS/java/lib/jvm
    PATH=$TOOLS/java/bin:$PATH
  fi
  if [[ -n ${JAVA_HOME:-} ]] && ! is_suitable_javac "$JAVA_HOME/bin/javac"; then
    say "Ignoring JAVA_HOME, which is not a JDK from 17 to 25."
    unset JAVA_HOME
  fi
  # Maven prefers JAVA_HOME to PATH, and the stack should run on the JDK that built it.
  [[ -z ${JAVA_HOME:-} ]] || PATH=$JAVA_HOME/bin:$PATH
}

# Prints the first program that has any of the given names.
find_program() {
  local directories directory name
  IFS=: read -r -a directories <<<"$PATH"
  for directory in "$TOOLS/mysql/bin" "$TOOLS/redis/bin" "$TOOLS/seaweedfs/bin" "$TOOLS/vips/bin" "${directories[@]}" /usr/sbin; do
    for name in "$@"; do
      if [[ -n $directory && -f $directory/$name && -x $directory/$name ]]; then
        echo "$directory/$name"
        return
      fi
    done
  done
  return 1
}

# version_between LOWEST HIGHEST TEXT, where 10.6 is written 1006 and TEXT holds the version after a space or =.
version_between() {
  local pattern='[ =]([0-9]+)(\.([0-9]+))?'
  [[ $3 =~ $pattern ]] || return 1
  local version=$((BASH_REMATCH[1] * 100 + ${BASH_REMATCH[3]:-0}))
  ((version >= $1 && version <= $2))
}

is_suitable_javac() {
  version_between 1700 2599 "$("$1" -version 2>/dev/null)"
}

has_java() {
  is_suitable_javac javac && command -v mvn >/dev/null
}

has_mysql() {
  local server version
  server=$(find_program mysqld mariadbd) && version=$("$server" --no-defaults --version 2>/dev/null) || return 1
  if [[ $version == *MariaDB* ]]; then
    version_between 1006 9999 "${version##* Ver}" && find_program mariadb-install-db >/dev/null
  else
    version_between 800 9999 "${version##* Ver}"
  fi
}

has_redis() {
  local server
  server=$(find_program redis-server) && version_between 700 9999 "$("$server" --version 2>/dev/null)"
}

require_java() {
  has_java || install_tool java 'a JDK from 17 to 25 with Maven' 'openjdk=25 maven' 'default-jdk-headless maven' 'openjdk@21 maven'
}

# The apt packages are those that hold the programs and no system service, so installing them starts nothing.
require_tools() {
  require_java
  has_mysql || install_tool mysql 'MySQL 8 or MariaDB 10.6, or newer' 'mysql-server=8.4' 'mariadb-server-core mariadb-client-core' mysql
  has_redis || install_tool redis 'Redis 7 or newer' redis-server redis-tools redis
  want_vips
  require_node
}

has_vips() {
  find_program vips >/dev/null && find_program vipsheader >/dev/null
}

# Debian's build comes first where no password is needed, since conda-forge's takes over 600 MB.
# From Debian 13 and Ubuntu 24.04 on, the decoders of HEIC and AVIF are packages of their own.
install_vips() {
  has_vips && return
  if [[ $EUID -ne 0 ]] && install_from_conda vips libvips; then
    return
  fi
  if install_from_apt libvips-tools; then
    ! apt-cache show libheif-plugin-libde265 >/dev/null 2>&1 || install_from_apt 'libheif-plugin-libde265 libheif-plugin-dav1d'
    return
  fi
  [[ $EUID -eq 0 ]] && install_from_conda vips libvips
}

# Everything but photos works without it.
want_vips() {
  install_vips || say "Cannot install libvips, so uploads will be refused. Install libvips-tools with apt, or vips with brew."
}

# Debian has no package of it.
install_seaweedfs() {
  find_program weed >/dev/null || install_from_conda seaweedfs seaweedfs
}

require_seaweedfs() {
  install_seaweedfs || fail "cannot install SeaweedFS. Put its program, weed, on PATH, or install micromamba."
}

list_tools() {
  printf '%-6s %s\n' java "$(command -v java)" maven "$(command -v mvn)" \
    mysql "$(find_program mysqld mariadbd)" redis "$(find_program redis-server)" node "$(command -v node)" \
    vips "$(find_program vips)"
}

# install_tool TOOL DESCRIPTION CONDA_PACKAGES APT_PACKAGES BREW_PACKAGES
install_tool() {
  local tool=$1 description=$2
  link_debian_redis
  "has_$tool" && return
  say "Cannot find $description."
  install_from_conda "$tool" "$3" && "has_$tool" && return
  install_from_apt "$4" && "has_$tool" && return
  if command -v apt-get >/dev/null; then
    fail "cannot install $description. Install micromamba, or run this, and try again:"$'\n'"  sudo apt-get install --no-install-recommends $4"
  elif [[ $OSTYPE == darwin* ]]; then
    fail "cannot install $description. Run this, put the programs on PATH, and try again:"$'\n'"  brew install $5"
  fi
  fail "cannot install $description. Put it on PATH, or install micromamba and run:"$'\n'"  ./tandian tools"
}

install_from_conda() {
  local prefix=$TOOLS/$1 conda packages
  conda=$(find_program micromamba mamba conda) || conda=${MAMBA_EXE:-${CONDA_EXE:-}}
  [[ -n $conda ]] || return 1
  read -r -a packages <<<"$2"
  say "Installing $2 from conda-forge into $prefix"
  mkdir -p "$TOOLS"
  rm -rf "$prefix"
  if ! logged "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}"; then
    rm -rf "$prefix"
    return 1
  fi
  use_installed_java
}

install_from_apt() {
  local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  command -v apt-get >/dev/null || return 1
  read -r -a packages <<<"$1"
  say "Installing $1 with apt, for the whole system."
  if [[ $EUID -ne 0 ]]; then
    command -v sudo >/dev/null || return 1
    sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v; } || return 1
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable source fails the update, though the others may be enough.
  logged "${apt[@]}" update || true
  # --no-remove, because MariaDB's packages would otherwise replace a MySQL of the user's.
  logged "${apt[@]}" install --yes --no-remove --no-install-recommends "${packages[@]}" || return 1
  link_debian_redis
}

# Debian's redis-server package is a system service and this same link: the program acts on the name it is called by.
link_debian_redis() {
  if [[ -x /usr/bin/redis-check-rdb ]] && ! find_program redis-server >/dev/null; then
    mkdir -p "$TOOLS/redis/bin"
    ln -sf /usr/bin/redis-check-rdb "$TOOLS/redis/bin/redis-server"
  fi
}

logged() {
  local log=$TANDIAN_HOME/logs/tools.log
  mkdir -p "$TANDIAN_HOME/logs"
  "$@" >>"$log" 2>&1 </dev/null && return
  say "That failed. The end of $log:"
  tail -n 15 "$log" >&2
  return 1
}

use_installed_java
