#!/bin/sh
# Runs a command in a network namespace that has nothing but loopback.
exec unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh "$@"
