"""OpenTelemetry traces, sent only where the standard variables name a collector."""

import os
from typing import TYPE_CHECKING

from vouched.platform.errors import SetupError

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider


def tracer_provider() -> "TracerProvider | None":
    if not (os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")):
        return None
    try:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import Span, SpanProcessor, TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except ImportError:
        raise SetupError(
            "OTEL_EXPORTER_OTLP_ENDPOINT is set, but OpenTelemetry's SDK is not installed. "
            "Install Vouched with its `otel` extra, or unset the variable."
        ) from None

    class WithoutUsersText(SpanProcessor):
        """A path or a query string can name a subject or a page. The span keeps the route's pattern."""

        def on_start(self, span: Span, parent_context: object = None) -> None:
            for name in {"url.path", "url.query"}.intersection(span.attributes or ()):
                span.set_attribute(name, "REDACTED")

    provider = TracerProvider(resource=Resource.create({"service.name": os.getenv("OTEL_SERVICE_NAME", "vouched")}))
    provider.add_span_processor(WithoutUsersText())
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return provider
