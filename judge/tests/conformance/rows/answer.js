const stackRows = (wide, narrow) => [...wide.map((row) => row.reverse()), ...narrow];
