# shellcheck shell=bash
# Gets the source code of dependencies from Debian's source packages. Source it.

# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

sources=$checkout/build/sources

# apt-get with a private index of source packages. The system's index is left as it is.
source_apt() { # ARGUMENT...
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$sources/apt" \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Indexes the source packages of the archives from which this system takes its own release.
index_sources() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Release: $release" | sort -u > "$sources/apt/sources.list"
    source_apt update --error-on=any >&2 && touch "$sources/apt/indexed"
}

# Unpacks the upstream archive of a source package into build/sources/PACKAGE if it is new, and
# prints that path. apt checks the archive against the signed index.
fetch_source() { # PACKAGE
    local folder=$sources/$1 address archive checksum
    if [ ! -d "$folder" ]; then
        [ -f "$sources/apt/indexed" ] || index_sources || return
        say "fetching the source of $1"
        read -r address archive _ checksum < <(source_apt source --only-source --print-uris "$1" |
            grep -E '\.orig\.tar\.[a-z0-9]+ ') || { say "apt has no source for $1"; return 1; }
        rm -rf "$folder.part" && mkdir "$folder.part" &&
            /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
                download-file "${address//\'/}" "$sources/$archive" "$checksum" >&2 &&
            tar -xf "$sources/$archive" -C "$folder.part" --strip-components 1 --no-same-owner &&
            mv "$folder.part" "$folder" && rm "$sources/$archive" || return
    fi
    echo "$folder"
}
