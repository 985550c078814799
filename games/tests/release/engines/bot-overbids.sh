# Runs the engine that its arguments name, whose bot then always bids 17.
"$@" | while IFS= read -r line; do
  case $line in '{"action":'*) line='{"action":"bid 17"}' ;; esac
  printf '%s\n' "$line"
done
