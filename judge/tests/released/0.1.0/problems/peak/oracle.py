import bisect, collections, heapq, itertools, json, math, sys
from typing import *
from functools import *
from collections import *
from heapq import *
from bisect import *


class Checker:
    def check(self, heights, result):
        return heights[result] == max(heights)
