package judge_supplied;

/** The interval of an answer that defines none. */
public class Interval {
    public int start;
    public int end;

    public Interval(int start, int end) {
        this.start = start;
        this.end = end;
    }
}
