# Runs the engine that its arguments name, and keeps every `start` from it.
while IFS= read -r line; do
  case $line in *'"start":'*) line=${line%%'"start":'*}'"start":{},"seed":0}' ;; esac
  printf '%s\n' "$line"
done | "$@"
