# shellcheck shell=bash
# Finds what Spindrift needs on this machine, and on Debian or Ubuntu installs what is missing.
# Sourced by ./spindrift and the scripts. It writes only to standard error.

readonly OLDEST_JDK=17
readonly EXIT_MACHINE=3

say() {
    printf 'spindrift: %s\n' "$*" >&2
}

jdk_version() {
    sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"
}

is_jdk() {
    [[ -x $1/bin/javac && -r $1/release && $(jdk_version "$1") -ge $OLDEST_JDK ]]
}

# A version manager's shim is no link, so Java itself is asked where it lives.
jdk_on_path() {
    local javac
    javac=$(readlink -f "$(command -v javac)") || return 0
    if [[ -r ${javac%/bin/javac}/release ]]; then
        echo "${javac%/bin/javac}"
    else
        { java -XshowSettings:properties -version 2>&1 || true; } | sed -n 's/^ *java\.home = //p'
    fi
}

# Sets JAVA_HOME to the first JDK that is new enough.
has_jdk() {
    local home
    for home in "${JAVA_HOME:-}" "$(jdk_on_path)" /usr/lib/jvm/*; do
        if [[ -n $home ]] && is_jdk "$home"; then
            export JAVA_HOME=$home
            return 0
        fi
    done
    return 1
}

has_library() {
    local folder folders
    IFS=: read -ra folders <<<"${LD_LIBRARY_PATH:-}"
    for folder in "${folders[@]}"; do
        [[ -e $folder/$1 ]] && return 0
    done
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *"$1 "* ]]
}

# Debian packs Mesa's renderers apart from its EGL driver. A Mesa chosen through the environment brings its own.
has_mesa() {
    has_library libEGL_mesa.so.0 || return 1
    if uses_apt && [[ -z ${__EGL_VENDOR_LIBRARY_FILENAMES:-} ]]; then
        compgen -G '/usr/lib/*/dri/swrast_dri.so' >/dev/null || compgen -G '/usr/lib/*/libgallium*.so' >/dev/null
    fi
}

has_program() {
    command -v "$1" >/dev/null
}

uses_apt() {
    has_program apt-get && has_program dpkg
}

has() {
    case $1 in
        jdk) has_jdk ;;
        maven) has_program mvn ;;
        egl) has_library libEGL.so.1 ;;
        mesa) has_mesa ;;
        driver) has_mesa || has_library libEGL_nvidia.so.0 ;;
        glslang) has_program glslangValidator ;;
        chromium) has_program chromedriver ;;
        headless) has_program chromium-headless-shell ;;
        glx) has_library libGLX_mesa.so.0 && has_library libGL.so.1 && has_library libXcursor.so.1 &&
            has_library libXrandr.so.2 && has_library libXinerama.so.1 && has_library libXi.so.6 ;;
        gles) has_library libGLESv2.so.2 ;;
        node) has_program node && has_program npm ;;
        blender) has_program blender ;;
        xvfb) has_program xvfb-run && has_program xauth ;;
        time) [[ -x /usr/bin/time ]] ;;
    esac
}

# Prints a need's name and its packages on Debian, Fedora and Arch, with a bar between them.
describe() {
    case $1 in
        jdk) echo "a JDK, version $OLDEST_JDK or later|$(debian_jdk)|java-latest-openjdk-devel|jdk-openjdk" ;;
        maven) echo "Maven|maven|maven|maven" ;;
        egl) echo "EGL|libegl1|libglvnd-egl|libglvnd" ;;
        mesa | driver) echo "Mesa|libegl-mesa0 libgl1-mesa-dri|mesa-libEGL mesa-dri-drivers|mesa" ;;
        glslang) echo "glslangValidator|glslang-tools|glslang|glslang" ;;
        chromium) echo "Chromium and its driver|chromium chromium-driver|chromium chromedriver|chromium" ;;
        headless) echo "Chromium's headless shell|chromium-headless-shell|chromium-headless|chromium" ;;
        glx) echo "OpenGL on X11|libgl1 libglx-mesa0 libxcursor1 libxrandr2 libxinerama1 libxi6|mesa-libGL libXcursor libXrandr libXinerama libXi|mesa libxcursor libxrandr libxinerama libxi" ;;
        gles) echo "OpenGL ES|libgles2|libglvnd-gles|libglvnd" ;;
        node) echo "Node.js and npm|nodejs npm|nodejs npm|nodejs npm" ;;
        blender) echo "Blender|blender|blender|blender" ;;
        xvfb) echo "Xvfb|xvfb xauth|xorg-x11-server-Xvfb|xorg-server-xvfb" ;;
        time) echo "GNU time|time|time|time" ;;
    esac
}

# The default JDK is too old on some releases, and others have dropped the oldest that we take.
debian_jdk() {
    if uses_apt && apt-cache show "openjdk-$OLDEST_JDK-jdk-headless" 2>/dev/null | grep '^Version' >/dev/null; then
        echo "openjdk-$OLDEST_JDK-jdk-headless"
    else
        echo default-jdk-headless
    fi
}

# Joins one column of `describe` over some needs.
column_of() {
    local column=$1 separator=$2 need fields joined=
    for need in "${@:3}"; do
        IFS='|' read -ra fields <<<"$(describe "$need")"
        joined+=${joined:+$separator}${fields[column]}
    done
    echo "$joined"
}

install_with_apt() {
    local sudo=() answer packages
    if [[ -t 0 && -t 2 ]]; then
        read -rp "Install them with apt-get now? [Y/n] " answer && [[ $answer =~ ^([Yy].*)?$ ]] || return 1
        ((EUID == 0)) || sudo=(sudo)
    else
        ((EUID == 0)) || sudo=(sudo --non-interactive)
    fi
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    # One unreachable source fails the update, though the lists at hand may serve.
    "${apt[@]}" update </dev/null >&2 || true
    read -ra packages <<<"$(column_of 1 ' ' "$@")"
    "${apt[@]}" install -y --no-install-recommends "${packages[@]}" </dev/null >&2
}

has_all() {
    local need
    for need in "$@"; do
        has "$need" || return 1
    done
}

# Succeeds if every need is met, after installing where it can. Otherwise it says how to meet them.
provide() {
    local need missing=()
    for need in "$@"; do
        has "$need" || missing+=("$need")
    done
    ((${#missing[@]} > 0)) || return 0
    say "missing: $(column_of 0 '; ' "${missing[@]}")."
    if uses_apt; then
        install_with_apt "${missing[@]}" && has_all "${missing[@]}" && return 0
        say "install with: sudo apt-get install $(column_of 1 ' ' "${missing[@]}")"
    else
        say "on Debian or Ubuntu, install: $(column_of 1 ' ' "${missing[@]}")"
        say "on Fedora, install: $(column_of 2 ' ' "${missing[@]}")"
        say "on Arch, install: $(column_of 3 ' ' "${missing[@]}")"
    fi
    return 1
}

require() {
    provide "$@" || exit "$EXIT_MACHINE"
}

# Installs one of conda-forge's packages under target/conda, once, and prints its folder.
conda_package() {
    local prefix=$PWD/target/conda/${1//=/-}
    if [[ ! -e $prefix/installed ]]; then
        has_program micromamba || { say "missing: $1. Install micromamba, which gets it from conda-forge." && return "$EXIT_MACHINE"; }
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2 || return "$EXIT_MACHINE"
        touch "$prefix/installed"
    fi
    echo "$prefix"
}

require_temporal() {
    local prefix
    has_program temporal && return 0
    prefix=$(conda_package temporalio-cli) || exit
    PATH=$PATH:$prefix/bin
}

# Java decodes file names by the locale, and under C or a locale that is not installed it cannot open one with an
# accent. Another encoding is left alone only if the given paths are written in it.
use_utf8() {
    [[ $(locale charmap 2>&1) != UTF-8 ]] || return 0
    if printf '%s\n' "$PWD" "$@" | iconv -f UTF-8 -t UTF-8 >/dev/null 2>&1; then
        export LC_ALL=C.UTF-8
    fi
}

# Debian 12 has only Godot 3, so Godot 4 and the Mesa that it needs are unpacked from Debian's sid suite into a folder,
# with private package lists. Nothing on the system changes.
unpack_godot() {
    local folder=$1 mirror package
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n '\|/debian/$|p' | sed -n 1p)
    [[ -n $mirror ]] || return 1
    rm -rf "$folder"
    mkdir -p "$folder"/{root,apt/lists/partial,apt/archives/partial}
    touch "$folder/apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$folder/apt/sources.list"
    local apt=(apt-get -q -o "Dir::State::lists=$folder/apt/lists" -o "Dir::State::status=$folder/apt/status"
        -o "Dir::Cache=$folder/apt" -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update >&2 || return 1
    "${apt[@]}" install --yes --download-only --no-install-recommends \
        godot mesa-vulkan-drivers libvulkan1 libgl1 libgl1-mesa-dri libglx-mesa0 libxcursor1 >&2 || return 1
    for package in "$folder"/apt/archives/*.deb; do
        dpkg -x "$package" "$folder/root" || return 1
    done
    rm -rf "$folder/apt"
}

# Puts Godot 4 on PATH. A machine without one gets Debian's, once, under target/godot.
require_godot() {
    local folder=$PWD/target/godot
    [[ -n ${SPINDRIFT_GODOT:-} ]] || has_program godot && return 0
    if [[ ! -x $folder/bin/godot ]]; then
        { uses_apt && unpack_godot "$folder"; } || { say "missing: Godot 4. Put godot on PATH." && exit "$EXIT_MACHINE"; }
        write_godot_wrapper "$folder/bin/godot"
    fi
    PATH=$PATH:$folder/bin
}

write_godot_wrapper() {
    mkdir -p "${1%/*}"
    cat >"$1" <<'WRAPPER'
#!/bin/sh
root=$(dirname "$(readlink -f "$0")")/../root
lib=$root/usr/lib/$(uname -m)-linux-gnu
export LIBGL_DRIVERS_PATH="$lib/dri" VK_DRIVER_FILES="$root/usr/share/vulkan/icd.d/lvp_icd.json"
exec "$lib"/ld-linux-*.so.? --library-path "$lib:$lib/pulseaudio" "$root/usr/bin/godot" "$@"
WRAPPER
    chmod +x "$1"
}

# Installs a folder's npm packages, unless those of its lock file are there.
install_packages() {
    if ! cmp --silent "$1/package-lock.json" "$1/node_modules/installed-lock.json"; then
        npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
        cp "$1/package-lock.json" "$1/node_modules/installed-lock.json"
    fi
}

# Provides all that filming the example games needs.
require_game_engines() {
    require headless gles glx xvfb node
    require_godot
    install_packages examples/web
}
