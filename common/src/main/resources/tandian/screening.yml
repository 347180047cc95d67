# For a service that screens what users write.
tandian.screening:
  webhook-url: ${TANDIAN_SCREENING_WEBHOOK_URL:}
  webhook-token: ${TANDIAN_SCREENING_WEBHOOK_TOKEN:}
