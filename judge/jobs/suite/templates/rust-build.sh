#!/bin/sh
# Needs rustc.
exec rustc -O --edition 2021 -o run main.rs
