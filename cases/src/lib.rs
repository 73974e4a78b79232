//! Types, values, constraints, problems and cases for the judge, with their readers.
