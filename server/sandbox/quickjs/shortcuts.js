// Runs inside QuickJS. Nothing is inlined there, so ml-matrix spends most of its time in get() and set(). These are its
// commonest operations on the rows themselves. They add in the same order, and so give the same numbers to the last bit.
export default function install({ Matrix, AbstractMatrix }) {
  const { from } = Float64Array;
  const { mmul } = AbstractMatrix.prototype;

  // Matrices are made with it, and the built-in one goes through an iterator.
  Float64Array.from = function (source, map, self) {
    if (this !== Float64Array || map !== undefined || !Array.isArray(source)) return from.call(this, source, map, self);
    const copy = new Float64Array(source.length);
    copy.set(source);
    return copy;
  };

  Matrix.prototype.mmul = function (other) {
    if (!(other instanceof Matrix) || other.rows !== this.columns) return mmul.call(this, other);
    const { data, rows, columns } = this;
    const product = new Matrix(rows, other.columns);
    const cells = product.data;
    for (let j = 0; j < other.columns; j++) {
      const column = other.getColumn(j);
      for (let i = 0; i < rows; i++) {
        const row = data[i];
        let sum = 0;
        for (let k = 0; k < columns; k++) sum += row[k] * column[k];
        cells[i][j] = sum;
      }
    }
    return product;
  };

  Matrix.prototype.transpose = function () {
    const { data, rows, columns } = this;
    const turned = new Matrix(columns, rows);
    for (let j = 0; j < columns; j++) {
      const row = turned.data[j];
      for (let i = 0; i < rows; i++) row[i] = data[i][j];
    }
    return turned;
  };

  Matrix.prototype.to1DArray = function () {
    const { data, rows, columns } = this;
    const flat = [];
    for (let i = 0, at = 0; i < rows; i++) for (let j = 0; j < columns; j++) flat[at++] = data[i][j];
    return flat;
  };
}
