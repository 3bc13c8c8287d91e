# shellcheck shell=bash
# What the scripts share. All it prints goes to standard error, so that
# standard output is the program's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Chooses one of CMakePresets.json, and with it the build folder.
use_preset() {
    preset=$1
    build="$root/build/$preset"
}
use_preset release

say() {
    printf '%s\n' "$*" >&2
}

# Prints the packages of one section of packages.txt and of those above it.
packages_for() {
    awk -v last="[$1]" '/^\[/ { if (done) exit; done = ($0 == last); next } /^[^#]/' "$root/scripts/packages.txt"
}

is_debian_or_ubuntu() {
    grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release && command -v apt-get >/dev/null
}

# Installs those of the named packages that are missing.
install_missing() {
    local package missing=() as_root=()
    is_debian_or_ubuntu || return 0
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Packages are missing, and there is no sudo. As root, run:"
            say "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    # One dead third-party source fails the refresh, and need not stop the install.
    "${apt[@]}" update >&2 </dev/null || say "Some package lists could not be refreshed."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# set_up SECTION [CMAKE_OPTION]... installs what is missing and configures the build folder.
set_up() {
    local section=$1 packages
    shift
    mapfile -t packages < <(packages_for "$section")
    install_missing "${packages[@]}"
    if ! is_debian_or_ubuntu && [[ ! -f $build/build.ninja ]]; then
        say "This is not Debian or Ubuntu, so nothing is installed. You need your system's equivalents of:"
        say "  $(packages_for "$section" | tr '\n' ' ')"
    fi
    if (($# > 0)) || [[ ! -f $build/build.ninja ]]; then
        # The tests are off unless an option turns them on: running needs no GoogleTest.
        cmake -S "$root" --preset "$preset" --log-level=WARNING -DSUNABA_TESTS=OFF "$@" >&2
    fi
}

# Builds the named targets. A compiler can take 1 GiB, so small machines get fewer at once.
compile() {
    local jobs gibibytes
    jobs=$(nproc)
    gibibytes=$(awk '/^MemTotal/ { print int($2 / 1048576) + 1 }' /proc/meminfo 2>/dev/null || echo "$jobs")
    ninja -C "$build" -j "$((jobs < gibibytes ? jobs : gibibytes))" "$@" |
        sed -u '/^ninja: \(Entering directory\|no work to do\)/d; /Re-checking globbed directories/d' >&2
}
