# shellcheck shell=bash
# Completion for cardinality and cardinality-cli. Commands, flags and most values are read from
# what the programs print, so they cannot fall behind.

_cardinality_ask() {
    LC_ALL=C "$@" 2>&1
}

_cardinality_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$2" -- "$1")
}

# WORD [PATTERN]: folders, and the files that match.
_cardinality_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
        compgen -d -- "$1"
        compgen -f -X "!${2:-*}" -- "$1"
    )
}

# WORD PROGRAM
_cardinality_lessons() {
    _cardinality_words "$1" "$(LC_ALL=C "${2%-cli}-cli" lesson 2>/dev/null | cut -d ' ' -f 1)"
    _cardinality_files "$1" '*.cardinality-lesson'
}

# WORD FLAG PLACEHOLDER PROGRAM [COMMAND]
_cardinality_value() {
    local word=$1 flag=$2 placeholder=$3 names
    shift 3
    case $flag=$placeholder in
    --by=* | --page=*)
        # A wrong name is answered with the right ones.
        names=$(_cardinality_ask "$@" "$flag" '?' | sed -n 's/.*one of: //p')
        [[ $word != *,* ]] || names=${word%,*},${names//, / ${word%,*},}
        _cardinality_words "$word" "${names//, / }"
        ;;
    --lesson=*) _cardinality_lessons "$word" "$1" ;;
    --scenario=* | --compare=*) _cardinality_files "$word" '*.cardinality' ;;
    *=FILE) _cardinality_files "$word" ;;
    *@FILE) _cardinality_range "$word" ;;
    *\|*) _cardinality_words "$word" "$(tr '|' '\n' <<<"$placeholder" | grep -v '[[:upper:]]')" ;;
    esac
}

_cardinality_range() {
    [[ $1 == @* ]] || return 0
    _cardinality_files "${1#@}"
    # Behind the "@", Bash cannot tell a folder.
    local i
    for i in "${!COMPREPLY[@]}"; do
        if [[ -d ${COMPREPLY[i]} ]]; then
            COMPREPLY[i]+=/
            compopt -o nospace 2>/dev/null
        fi
        COMPREPLY[i]=@${COMPREPLY[i]}
    done
}

_cardinality() {
    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} help placeholder
    local program=("${1/#\~\//$HOME/}")
    COMPREPLY=()
    # Bash makes a word of the "=" in --flag=value, and of the "@" in @FILE.
    if [[ $word =~ ^=?@?$ ]]; then
        word=${word#=}
    elif [[ $flag =~ ^(=|@|=@)$ ]]; then
        word=${flag#=}$word flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    [[ $flag != -o ]] || flag=--output

    if [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
        help=$(_cardinality_ask "${program[@]}" --help)
        _cardinality_words "$word" "--help --version $(sed -n 's/^  \([a-z]\+\) .*/\1/p' <<<"$help")"
        return
    fi
    [[ $1 != *-cli ]] || program+=("${COMP_WORDS[1]}")

    help=$(_cardinality_ask "${program[@]}" --help | grep -oP '^ +(-\w, )?\K--\S+')
    placeholder=$(awk -F = -v flag="$flag" '$1 == flag { print $2 }' <<<"$help")
    if [[ $placeholder ]]; then
        _cardinality_value "$word" "$flag" "$placeholder" "${program[@]}"
    elif [[ $word == -* ]]; then
        _cardinality_words "$word" "$(cut -d = -f 1 <<<"$help")"
    else
        case ${program[1]-window} in
        window) _cardinality_files "$word" '*.cardinality*' ;;
        lesson) _cardinality_lessons "$word" "${program[0]}" ;;
        exercises)
            _cardinality_words "$word" "$(_cardinality_ask "${program[@]}" | cut -d ' ' -f 1)"
            ;;
        range) _cardinality_range "$word" ;;
        esac
    fi
}

complete -F _cardinality cardinality cardinality-cli
