package sps.core.play;

final class Envelope {
    static final sps.core.play.saved.Envelope MATCH = sps.core.play.saved.Envelope.MATCH;

    private Envelope() {}
}
