#!/usr/bin/env bash
# Installs the last commit from a packed tarball and from a git URL. Both must write the clone's report.
# Arguments go to the pipeline.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error

git clone --quiet "$repository" "$work/clone"
cd "$work/clone"
npm run --silent pipeline -- --quiet "$@" >/dev/null
tarball=$PWD/$(npm pack --silent)

for source in "$tarball" "git+file://$work/clone"; do
  cd "$(mktemp -d "$work/user.XXXX")"
  npm install --prefix . "$source" >/dev/null
  node_modules/.bin/guesswork pipeline --quiet "$@" >/dev/null
  node --input-type=module --eval 'import { query } from "guesswork"; await query("from rankings")'
  # The manifest has the hash of every other file.
  cmp reports/manifest.json "$work/clone/reports/manifest.json"
  echo "The same report from $source"
done
