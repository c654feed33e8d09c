CREATE TABLE vectors (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    record_id TEXT COLLATE "C" NOT NULL,
    model TEXT COLLATE "C" NOT NULL,
    part SMALLINT NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    field TEXT COLLATE "C" NOT NULL,
    live BOOLEAN DEFAULT true NOT NULL,
    indexed BOOLEAN DEFAULT false NOT NULL,
    embedding HALFVEC NOT NULL,
    CONSTRAINT vectors_pkey PRIMARY KEY (tenant_id, record_id, model, part),
    CONSTRAINT vectors_kind_check CHECK (kind IN ('claim', 'evidence')),
    CONSTRAINT vectors_field_check CHECK (field IN ('text', 'question'))
);
CREATE INDEX vectors_scope ON vectors (tenant_id, scope_id, kind, model, indexed);
CALL isolate('vectors');

CREATE TABLE postings (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    term TEXT COLLATE "C" NOT NULL,
    record_id TEXT COLLATE "C" NOT NULL,
    count SMALLINT NOT NULL,
    length INTEGER NOT NULL,
    CONSTRAINT postings_pkey PRIMARY KEY (tenant_id, scope_id, kind, term, record_id)
);
CREATE INDEX postings_record ON postings (tenant_id, record_id);
CALL isolate('postings');
