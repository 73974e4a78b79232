description: "every argument at its greatest"
