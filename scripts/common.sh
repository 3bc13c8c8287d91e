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

# packages_for debian|fedora|arch SECTION prints the packages of that section of packages.txt and of those above it.
packages_for() {
    awk -v family="$1" -v last="[$2]" '
        BEGIN { column = family == "debian" ? 1 : family == "fedora" ? 2 : 3 }
        /^\[/ { if (done) exit; done = ($0 == last); next }
        /^[^#]/ && $column != "-" { print $column }' "$root/scripts/packages.txt"
}

# Whether this system is of that family, or is made from it.
is_like() {
    grep -Eqs "^ID(_LIKE)?=.*($1)" /etc/os-release
}

is_debian_or_ubuntu() {
    is_like 'debian|ubuntu' && command -v apt-get >/dev/null
}

# For a system on which the scripts install nothing.
name_the_packages() {
    say "Packages are installed only on Debian and Ubuntu. If the build fails, you need:"
    if is_like fedora; then
        say "  sudo dnf install $(packages_for fedora "$1" | xargs)"
    elif is_like arch; then
        say "  sudo pacman -S --needed $(packages_for arch "$1" | xargs)"
    else
        say "  your system's equivalents of $(packages_for debian "$1" | xargs)"
    fi
}

# conda_prefix FOLDER PACKAGE... fills that folder from conda-forge, unless it is filled already.
conda_prefix() {
    [[ ! -d $1/conda-meta ]] || return 0
    command -v micromamba >/dev/null || { say "This needs micromamba, to fetch from conda-forge: ${*:2}" && exit 1; }
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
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

# debian_with_mesa 12|13 FOLDER [PACKAGE]... makes a minimal Debian there, unless there is one. It takes root.
debian_with_mesa() {
    local suites=([12]=bookworm [13]=trixie)
    if [[ ! -f $2/etc/debian_version ]]; then
        install_missing debootstrap
        say "Making Debian $1 in $2"
        debootstrap --variant=minbase "${suites[$1]}" "$2" >/dev/null
    fi
    grep -q "^$1\." "$2/etc/debian_version" || { say "$2 is not Debian $1." && exit 1; }
    cp /etc/hosts "$2/etc/hosts"
    DEBIAN_FRONTEND=noninteractive chroot "$2" apt-get -qq -o Dpkg::Use-Pty=0 install --no-install-recommends \
        libegl1 libgl1 libgl1-mesa-dri "${@:3}" >/dev/null
}

# set_up SECTION [CMAKE_OPTION]... installs what is missing and configures the build folder.
set_up() {
    local section=$1 packages
    shift
    mapfile -t packages < <(packages_for debian "$section")
    install_missing "${packages[@]}"
    is_debian_or_ubuntu || [[ -f $build/build.ninja ]] || name_the_packages "$section"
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
