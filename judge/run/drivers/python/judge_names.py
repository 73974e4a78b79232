"""Run once per interpreter: records which module each supplied name comes from, and compiles the driver."""

import builtins
import compileall
import marshal
import py_compile

# A later module's name replaces an earlier one's.
STAR_IMPORTED = "typing string re datetime collections heapq bisect copy math random statistics itertools functools"
ALSO_STAR_IMPORTED = "operator io sys json fractions decimal dataclasses"
BY_NAME_ONLY = "os time array queue threading cmath enum sortedcontainers"
# Listed, since the package may be installed after this has run.
SORTED = "List KeyList ListWithKey Set Dict KeysView ItemsView ValuesView"


def homes() -> dict[str, str]:
    modules = f"{ALSO_STAR_IMPORTED} {STAR_IMPORTED}".split()
    table = {}
    for name in modules:
        module = __import__(name)
        table.update(dict.fromkeys(getattr(module, "__all__", dir(module)), name))
    table.update({f"Sorted{kind}": "sortedcontainers" for kind in SORTED.split()})
    table.update({name: name for name in modules + BY_NAME_ONLY.split()})
    table.update(sub="operator")
    return {name: home for name, home in table.items() if name[0] != "_" and not hasattr(builtins, name)}


if __name__ == "__main__":
    with open("names.marshal", "wb") as file:
        marshal.dump(homes(), file)
    # For the judge, which writes the imports of a stand-alone program.
    with open("names.txt", "w") as listing:
        listing.writelines(f"{name} {home}\n" for name, home in homes().items())
    compileall.compile_dir(".", quiet=1, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
