"""Background work: reading missed history, ringing alarms and sending from the outbox."""
