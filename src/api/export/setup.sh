#!/usr/bin/env bash
# Nothing is installed. This fails at once if the grader cannot run here.
set -eu
cd "$(dirname "$0")"
[ -e hackenbush ] || cd /autograder/source
chmod +x hackenbush
./hackenbush --version
