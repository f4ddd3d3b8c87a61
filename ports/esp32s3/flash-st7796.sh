#!/usr/bin/env bash
exec "$(dirname "$0")/flash.sh" st7796 "$@"
