"""Builds projects outside the tree, as a maker does."""
import subprocess

from program import ROOT

STRICT = "-Wall -Wextra -Wconversion -Werror"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def build_project(source, folder, *options):
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", f"-DCMAKE_C_FLAGS={STRICT}", *options)
    run("ninja", "-C", folder)
    return folder


def install_for_this_test(*packages):
    """For what only a long test needs, and so is not in packages.txt."""
    run("bash", "-c", '. scripts/common.sh; need "to test" "$@"', "bash", *packages, cwd=ROOT)
