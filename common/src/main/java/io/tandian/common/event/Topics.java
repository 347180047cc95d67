package io.tandian.common.event;

/** The topics that services share. An operator creates each of them; see docs/configuration.md. */
public final class Topics {

    /** Everything that blog-service raises. */
    public static final String BLOG = "tandian-blog-events";

    /** Everything that social-service raises, and geo-service's requests for a snapshot. */
    public static final String SOCIAL = "tandian-social-events";

    /** The gateway's batches of views. */
    public static final String VIEWS = "tandian-views";

    private Topics() {}
}
