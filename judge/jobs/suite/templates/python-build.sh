#!/bin/sh
# Needs Python 3.9 or later.
chmod +x run
