name: "spread"
uuid: cd6bbc14-5887-4809-abce-51d199df967b
