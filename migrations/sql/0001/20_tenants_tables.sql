CREATE TABLE tenants (
    id UUID NOT NULL,
    name TEXT NOT NULL,
    settings JSONB NOT NULL,
    secret BYTEA NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT tenants_pkey PRIMARY KEY (id)
);

CREATE TABLE projects (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    slug TEXT COLLATE "C" NOT NULL,
    settings JSONB NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT projects_pkey PRIMARY KEY (tenant_id, slug)
);
CALL isolate('projects');

CREATE TABLE receipts (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    key BYTEA NOT NULL,
    request BYTEA NOT NULL,
    result JSONB,
    created_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT receipts_pkey PRIMARY KEY (tenant_id, key)
);
CALL isolate('receipts');

CREATE TABLE tombstones (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    digest BYTEA NOT NULL,
    salt BYTEA NOT NULL,
    erased_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT tombstones_pkey PRIMARY KEY (tenant_id, digest)
);
CREATE INDEX tombstones_salt ON tombstones (tenant_id, salt);
CALL isolate('tombstones');

CREATE TABLE principals (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    role TEXT NOT NULL,
    owner_id TEXT COLLATE "C",
    external_id TEXT COLLATE "C",
    created_at TIMESTAMPTZ NOT NULL,
    removed_at TIMESTAMPTZ,
    CONSTRAINT principals_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT principals_owner_id_fkey FOREIGN KEY(tenant_id, owner_id)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT principals_external_id_key UNIQUE (tenant_id, external_id),
    CONSTRAINT principals_kind_check CHECK (kind IN ('person', 'agent')),
    CONSTRAINT principals_role_check CHECK (role IN ('reader', 'writer', 'reviewer', 'admin')),
    CONSTRAINT principals_tenant_id_fkey FOREIGN KEY(tenant_id)
        REFERENCES tenants (id)
);
CALL isolate('principals');

CREATE TABLE keys (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    principal_id TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    purpose TEXT NOT NULL,
    parent_id TEXT COLLATE "C",
    digest BYTEA NOT NULL,
    projects TEXT[],
    mirror BOOLEAN NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    expires_at TIMESTAMPTZ,
    revoked_at TIMESTAMPTZ,
    CONSTRAINT keys_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT keys_principal_id_fkey FOREIGN KEY(tenant_id, principal_id)
        REFERENCES principals (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT keys_parent_id_fkey FOREIGN KEY(tenant_id, parent_id)
        REFERENCES keys (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT keys_digest_key UNIQUE (tenant_id, digest),
    CONSTRAINT keys_purpose_check CHECK (purpose IN ('key', 'token', 'session', 'link'))
);
CALL isolate('keys');

CREATE TABLE scopes (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    project TEXT COLLATE "C",
    subject TEXT COLLATE "C",
    private_to TEXT COLLATE "C",
    CONSTRAINT scopes_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT scopes_project_fkey FOREIGN KEY(tenant_id, project)
        REFERENCES projects (tenant_id, slug) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT scopes_private_to_fkey FOREIGN KEY(tenant_id, private_to)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT scopes_project_key UNIQUE NULLS NOT DISTINCT (tenant_id, project, subject, private_to)
);
CREATE INDEX scopes_subject ON scopes (tenant_id, subject);
CALL isolate('scopes');

CREATE TABLE request_counts (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    minute BIGINT NOT NULL,
    requests INTEGER NOT NULL,
    CONSTRAINT request_counts_pkey PRIMARY KEY (tenant_id)
);
CALL isolate('request_counts');

CREATE TABLE usage (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    stored_bytes BIGINT NOT NULL,
    full_at TIMESTAMPTZ,
    CONSTRAINT usage_pkey PRIMARY KEY (tenant_id)
);
CALL isolate('usage');
