// The w of a ball's pull counts the ticks for which it has been kept from its home, or is this while it slips through.
const float slipping = -1.0;
