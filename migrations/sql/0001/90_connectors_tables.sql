CREATE TABLE connectors (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    principal_id TEXT COLLATE "C" NOT NULL,
    kind TEXT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    settings JSONB NOT NULL,
    credentials BYTEA NOT NULL,
    progress JSONB NOT NULL,
    paused BOOLEAN NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    due_at TIMESTAMPTZ NOT NULL,
    held_until TIMESTAMPTZ,
    failures INTEGER NOT NULL,
    last_run_at TIMESTAMPTZ,
    last_success_at TIMESTAMPTZ,
    last_error_at TIMESTAMPTZ,
    last_error TEXT,
    last_webhook_at TIMESTAMPTZ,
    CONSTRAINT connectors_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT connectors_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT connectors_principal_id_fkey FOREIGN KEY(tenant_id, principal_id)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT connectors_scope_id_key UNIQUE (tenant_id, scope_id, name)
);
CALL isolate('connectors');

CREATE TABLE connector_deliveries (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    connector_id TEXT COLLATE "C" NOT NULL,
    digest BYTEA NOT NULL,
    received_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT connector_deliveries_pkey PRIMARY KEY (tenant_id, connector_id, digest),
    CONSTRAINT connector_deliveries_connector_id_fkey FOREIGN KEY(tenant_id, connector_id)
        REFERENCES connectors (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CALL isolate('connector_deliveries');

CREATE TABLE connector_dispatches (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    connector_id TEXT COLLATE "C" NOT NULL,
    state TEXT NOT NULL,
    shapes JSONB NOT NULL,
    number TEXT,
    page TEXT,
    base TEXT,
    tip TEXT,
    CONSTRAINT connector_dispatches_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT connector_dispatches_connector_id_fkey FOREIGN KEY(tenant_id, connector_id)
        REFERENCES connectors (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT connector_dispatches_state_check CHECK (state IN ('opening', 'open', 'withdrawing', 'done'))
);
CREATE INDEX connector_dispatches_state ON connector_dispatches (tenant_id, connector_id, state);
CALL isolate('connector_dispatches');

CREATE TABLE connector_sightings (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    citation_id TEXT COLLATE "C" NOT NULL,
    digest TEXT NOT NULL,
    CONSTRAINT connector_sightings_pkey PRIMARY KEY (tenant_id, citation_id),
    CONSTRAINT connector_sightings_citation_id_fkey FOREIGN KEY(tenant_id, citation_id)
        REFERENCES citations (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CALL isolate('connector_sightings');
