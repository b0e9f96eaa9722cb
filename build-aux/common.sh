# shellcheck shell=bash
# What run, test and lint share: the packages that each needs, and the build folder's set-up.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Prints the Debian packages of the groups named.
packages_of() {
    local group
    for group; do
        case $group in
        build)
            echo gcc libc6-dev meson ninja-build pkg-config gettext python3 libglib2.0-dev libgmp-dev \
                libjson-glib-dev libcairo2-dev libpango1.0-dev libgtk-4-dev libadwaita-1-dev \
                libxml2-utils shared-mime-info
            ;;
        runtime)
            echo fonts-cantarell fonts-dejavu-core adwaita-icon-theme librsvg2-common
            ;;
        test)
            echo xvfb xauth xdotool xclip dbus-daemon at-spi2-core python3 python3-pyatspi \
                imagemagick poppler-utils locales weston desktop-file-utils appstream groff-base \
                librsvg2-bin libxtst-dev libgl1-mesa-dri libegl1 libgl1 libgles2
            ;;
        package)
            echo dpkg-dev
            ;;
        lint)
            echo clang-format clang-tidy shellcheck flake8 mypy
            ;;
        sanitize)
            echo clang libclang-rt-dev llvm
            ;;
        fuzz)
            echo procps
            ;;
        aarch64)
            echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
            ;;
        windows)
            echo gcc-mingw-w64-x86-64-posix zip librsvg2-bin imagemagick
            ;;
        esac
    done
}

# Prints the commands without which a group is of no use, for systems with other package names.
commands_of() {
    local group
    for group; do
        case $group in
        build) echo "${CC:-cc}" meson ninja pkg-config msgfmt ;;
        test) echo xvfb-run xdotool dbus-run-session python3 ;;
        package) echo dpkg-deb dpkg-shlibdeps ;;
        sanitize) echo clang ;;
        fuzz) echo ps ;;
        lint) echo clang-format clang-tidy shellcheck flake8 mypy ;;
        esac
    done
}

say() {
    echo "${0##*/}: $*" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

install_with_apt() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120)
    for package in $(packages_of "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "these packages are missing: ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || die "sudo is not available; as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, yet the others may have all that is needed.
    "${apt[@]}" -q update >&2 || say "could not update every package list; trying those at hand"
    "${apt[@]}" -q install --yes --no-install-recommends "${missing[@]}" >&2 ||
        die "could not install: ${missing[*]}"
}

# Meson names any library that is missing or too old, so only commands are looked for here.
list_for_other_system() {
    local tool missing=()
    say "this is not Debian or Ubuntu; install this system's equivalents of:"
    packages_of "$@" | fmt -w 76 | sed 's/^/    /' >&2
    for tool in $(commands_of "$@"); do
        have "$tool" || missing+=("$tool")
    done
    ((${#missing[@]} == 0)) || die "these commands are missing: ${missing[*]}"
}

# require GROUP...: installs whatever the groups lack, or says what to install.
require() {
    if have apt-get && have dpkg-query; then
        install_with_apt "$@"
    else
        list_for_other_system "$@"
    fi
}

# configure FOLDER [MESON OPTION...]: sets a build folder up, again only if the options changed.
configure() {
    local folder=$1 stamp=$1/configured-with
    shift
    if [[ -f $stamp && -f $folder/build.ninja && $(<"$stamp") == "$*" ]]; then
        return 0
    fi
    # Meson remembers options, so one that is no longer asked for would stay in force.
    if [[ -f $stamp ]]; then
        rm -f "$folder/meson-private/coredata.dat" "$folder/meson-private/cmd_line.txt"
    fi
    meson setup "$@" "$folder" "$root" >&2 && echo "$*" >"$stamp"
}

# Prints the comment at the top of the running script, and exits.
usage() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
    exit 0
}
