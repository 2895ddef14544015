package sps.core.internal;

/** A source that must know when its latest choice gives way to one that was saved before a resume. */
public interface Overruled {
    /** Takes the index of the shape that will be shown for it. */
    void overrule(int shape);
}
