function stackRows(wide: BigInt64Array[], narrow: Int32Array[]): (BigInt64Array | Int32Array)[] {
  return [...wide.map((row) => row.subarray(0).reverse()), ...narrow.map((row) => row.subarray(0))];
}
