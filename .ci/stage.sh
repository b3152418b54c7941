# shellcheck shell=bash
# What every stage starts with. It then runs in the project's root, with a scratch folder outside it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/common.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Shows what a command prints only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$output"$'\n'"Failed: $*"
}

# The project's files whose names match an extended regular expression, one to a line.
files_matching() { find bench bindings/flat cli examples include play src tests -name node_modules -prune -o -type f -print | grep -E "$1" | sort; }

# The optimised build with gcc, in build/, which several stages use.
configure_release() { CC=gcc configure_build build EIGHTWAY_{PLAY,TESTS,WERROR}=ON; }

build_release() {
    configure_release
    quietly scripts/build
}

# build_core NAME SETTING... builds only the core and the golden test, in build/ci/NAME, with no flags but those given.
build_core() {
    quietly configure_build "build/ci/$1" EIGHTWAY_{MAPS,CLI,PLAY,TESTS,EXAMPLES,SHARED,INSTALL}=OFF \
        EIGHTWAY_WERROR=ON CMAKE_BUILD_TYPE=Plain "${@:2}"
    quietly cmake --build "build/ci/$1" --target all golden
}
