from oracle import *


def check(heights, result) -> bool:
    try:
        return bool(Checker().check(heights, result))
    except Exception:
        return False
