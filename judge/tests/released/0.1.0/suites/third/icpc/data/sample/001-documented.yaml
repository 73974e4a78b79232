description: "example 1"
