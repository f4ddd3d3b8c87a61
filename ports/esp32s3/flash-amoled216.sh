#!/usr/bin/env bash
exec "$(dirname "$0")/flash.sh" amoled216 "$@"
