package dev.dropfour.identity;

/**
 * Someone whom an issuer of ID tokens knows.
 *
 * @param issuer its name in the settings
 * @param hash of the issuer's URL and the subject
 */
public record Identity(String issuer, String hash) {}
