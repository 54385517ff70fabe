# shellcheck shell=bash
# For the scripts in .ci to source, from the project's root.

export PATH="$PWD/.ci/bin:$PATH"

# go_tool NAME PACKAGE VERSION installs a tool into .ci/bin, unless that version is there.
go_tool() {
  go version -m ".ci/bin/$1" 2>/dev/null | awk '$1 == "mod" { print $3 }' | grep -qxF "$3" ||
    GOBIN="$PWD/.ci/bin" go install "$2@$3"
}

# conda_or_go_tool NAME PACKAGE VERSION is for a tool that takes minutes to compile.
# Where there is micromamba, it puts conda-forge's build of that version on the PATH instead.
conda_or_go_tool() {
  local prefix=$PWD/.ci/bin/$1-$3
  if [ -x "$prefix/bin/$1" ] ||
    { command -v micromamba >/dev/null && micromamba create -qy -p "$prefix" -c conda-forge "$1=${3#v}"; }; then
    PATH=$prefix/bin:$PATH
  else
    go_tool "$@"
  fi
}
