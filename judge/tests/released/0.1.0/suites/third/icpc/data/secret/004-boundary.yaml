description: "every argument at its least"
