package sps.core.host;

/** A match or a party that was put aside, as a {@link Roster} found it. Immutable. */
public sealed interface Resumable permits Unfinished, UnfinishedParty {}
