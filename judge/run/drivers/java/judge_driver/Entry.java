package judge_driver;

/** The part of an answer that is judged. */
interface Entry {
    /** Decodes the next case. */
    Object[] read(Words words);

    /** Runs a case. The output need only be right if it is {@code wanted}. */
    Object call(Object[] input, boolean wanted) throws ReflectiveOperationException;
}
