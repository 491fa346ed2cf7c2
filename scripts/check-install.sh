#!/usr/bin/env bash
# Installs the last commit by each route of the README, with the npm that is on the PATH.
# Each must write the clone's report. Arguments go to the pipeline.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error
options=("$@")

git clone --quiet "$repository" "$work/clone"
cd "$work/clone"
npm run --silent pipeline -- --quiet "${options[@]}" >/dev/null
tarball=$PWD/$(npm pack --silent)
url=git+file://$work/clone

# Runs an npm command in a folder, with a global folder of its own, and then the guesswork that it installed.
check() {
  user=$(mktemp -d "$work/user.XXXX")
  echo '{}' >"$user/package.json"
  (cd "${from:-$user}" && npm_config_prefix=$user/global npm "$@" >/dev/null)
  cd "$user"
  PATH=$user/node_modules/.bin:$user/global/bin:$PATH guesswork pipeline --quiet "${options[@]}" >/dev/null
  [ ! -d node_modules ] || node --input-type=module --eval 'import { query } from "guesswork"; await query("from words")'
  # The manifest has the hash of every other file.
  cmp reports/manifest.json "$work/clone/reports/manifest.json"
  echo "npm $(npm --version): the same report after npm $*"
}

from=$work/clone check link
check install "$tarball"
check install --global "$tarball"
check install --allow-git=root "$url"
check install --global --install-links --allow-git=root "$url"
