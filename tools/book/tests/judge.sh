#!/bin/sh
# Stands in for `judge bundle -- ID FILE`. It notes each call, and refuses an unfinished program.
echo "$4" >>calls.txt
! grep -q unfinished "$4" && echo "// bundled" && cat "$4" common/src/lib.rs
