#!/bin/sh
# Runs the Maven on PATH if it is 3.8.7 or later, and otherwise a pinned release from Apache's archive.
set -eu

. "$(dirname "$0")/.mvn/maven.properties"
home=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/apache-maven-$version

# Dev mode alone needs 3.9.
least=30807
case " $* " in *" quarkus:dev "*) least=30900 ;; esac

path_has_recent_maven() {
  mvn -B --version 2>/dev/null |
    awk -v least=$least '/Apache Maven [0-9]/ { split($3, v, "."); ok = v[1] * 10000 + v[2] * 100 + v[3] >= least } END { exit !ok }'
}

download() {
  mkdir -p "$(dirname "$home")"
  work=$(mktemp -d "$home.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  echo "Downloading Maven $version" >&2
  # Java does the download and the check, since a JDK is all that a new machine is sure to have.
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" "$(dirname "$0")/.mvn/Download.java" "$url.tar.gz" "$tar_sha512" "$work/maven.tar.gz"
  tar -xzf "$work/maven.tar.gz" -C "$work"
  mv "$work/apache-maven-$version" "$home"
}

if path_has_recent_maven; then exec mvn "$@"; fi
[ -d "$home" ] || (download)
exec "$home/bin/mvn" "$@"
