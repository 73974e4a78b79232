# Prints its seed, and a number that does not depend on it.
import random, sys

print(sys.argv[1], random.randrange(30))
